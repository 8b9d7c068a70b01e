/** One network in every format. The numbers differ, so that no other order of a table fits. */
export const GARDEN_NODES = [
  {
    name: "rain",
    states: ["yes", "no"],
    parents: [],
    table: [0.25, 0.75],
    position: { x: 40, y: 30 },
  },
  {
    name: "hose",
    states: ["on", "off"],
    parents: [],
    table: [0.5, 0.5],
    position: { x: 200, y: 50 },
  },
  {
    name: "lawn",
    states: ["wet", "dry"],
    parents: ["rain", "hose"],
    table: [1, 0, 0.75, 0.25, 0.625, 0.375, 0.125, 0.875],
    position: { x: 120, y: 150 },
  },
];

export const GARDEN = {
  bif: `// A garden
network garden { }
variable rain { type discrete [2] { yes, no }; property position = (40, 30); }
variable "hose" { type discrete [2] { "on" "off" }; property "position = (200, 50)"; }
VARIABLE lawn { type discrete [2] { wet, dry }; property position = (120.0, 150.0); }
probability (rain) { table 0.25, 0.75; }
probability (hose) { table 0.5, 0.5; }
probability (lawn | rain, hose) { table 1 0.75 0.625 0.125 0 0.25 0.375 0.875; }`,

  xmlbif: `<?xml version="1.0"?>
<!-- A garden -->
<!DOCTYPE BIF [ <!ELEMENT BIF ( NETWORK )*> ]>
<BIF VERSION="0.3"><NETWORK><NAME>garden</NAME>
<VARIABLE TYPE="nature"><NAME>rain</NAME><OUTCOME>yes</OUTCOME><OUTCOME>no</OUTCOME>
  <PROPERTY>position = (40, 30)</PROPERTY></VARIABLE>
<variable><name> hose </name><outcome>on</outcome><outcome><![CDATA[off]]></outcome>
  <property>weight = None</property><property>position = (200, 50)</property></variable>
<VARIABLE><NAME>lawn</NAME><OUTCOME>wet</OUTCOME><OUTCOME>dry</OUTCOME>
  <PROPERTY>position = (120, 150)</PROPERTY></VARIABLE>
<DEFINITION><FOR>lawn</FOR><GIVEN>rain</GIVEN><GIVEN>hose</GIVEN>
  <TABLE>1 0 0.75 0.25 <!-- no rain --> 0.625 0.375 0.125 0.875</TABLE></DEFINITION>
<DEFINITION><FOR>rain</FOR><TABLE>0.25 0.75</TABLE></DEFINITION>
<DEFINITION><FOR>hose</FOR><TABLE>0.5 0.5</TABLE></DEFINITION>
</NETWORK></BIF>`,

  net: `% A garden
net { node_size = (80 40); HR_Desc = "50% of \\"it\\"; }"; }
node rain { label = "Raining?"; position = (40 150); states = ("yes" "no"); }
discrete node hose { position = (200 130); states = (on off); }
NODE lawn { Position = (120 30); states = ("wet" "dry"); }
potential (rain |) { data = (0.25 0.75); experience = 8; }
potential (hose) { data = (1 1); }
potential (lawn | rain hose) {
  data = (((1 0) (0.75 0.25)) % rain
          ((0.625 0.375) (0.125 0.875)));
}`,

  xdsl: `<?xml version="1.0" encoding="ISO-8859-1"?>
<smile version="1.0" id="garden"><nodes>
<cpt id="rain"><state id="yes"/><state id="no"/><probabilities>0.25 0.75</probabilities></cpt>
<cpt id="hose"><state id="on"/><state id="off"/><probabilities>0.5 0.5</probabilities></cpt>
<cpt id="lawn"><state id="wet"/><state id="dry"/><parents>rain hose</parents>
  <probabilities>1 0 0.75 0.25 0.625 0.375 0.125 0.875</probabilities></cpt>
</nodes><extensions><genie>
<node id="rain"><position>10 20 70 40</position></node>
<node id="hose"><position>170 40 230 60</position></node>
<node id="lawn"><position>90 140 150 160</position></node>
</genie></extensions></smile>`,
};
