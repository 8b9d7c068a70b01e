// A line of working, which is plain Unicode, as LaTeX. Names in it may be anything that a user typed,
// so no character that means something to TeX, Markdown or HTML is passed through.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱᵀᵐᵏᵖ";
const SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₐₑₒₓₕₖₗₘₙₚₛₜᵢⱼᵣᵤᵥ";

const COMMANDS: Partial<Record<string, string>> = {
  ...{
    "×": "times",
    "·": "cdot",
    "÷": "div",
    "±": "pm",
    "≤": "le",
    "≥": "ge",
    "≠": "ne",
    "≈": "approx",
  },
  ...{
    "∝": "propto",
    "∈": "in",
    "∉": "notin",
    "∧": "land",
    "∨": "lor",
    "¬": "lnot",
    "∪": "cup",
    "∩": "cap",
  },
  ...{
    "→": "to",
    "←": "gets",
    "⇒": "Rightarrow",
    "∞": "infty",
    "…": "dots",
    "‖": "Vert",
    "∂": "partial",
    "⊥": "perp",
  },
  ...{
    Σ: "sum",
    "∑": "sum",
    Π: "prod",
    "∏": "prod",
    "√": "surd",
    Δ: "Delta",
    Φ: "Phi",
    Γ: "Gamma",
  },
  ...{
    α: "alpha",
    β: "beta",
    γ: "gamma",
    δ: "delta",
    ε: "varepsilon",
    η: "eta",
    θ: "theta",
    λ: "lambda",
  },
  ...{
    μ: "mu",
    ν: "nu",
    ξ: "xi",
    π: "pi",
    ρ: "rho",
    σ: "sigma",
    τ: "tau",
    φ: "varphi",
    ψ: "psi",
    ω: "omega",
  },
  ...{
    "<": "lt",
    ">": "gt",
    "|": "vert",
    "[": "lbrack",
    "]": "rbrack",
    "{": "lbrace",
    "}": "rbrace",
  },
  ...{
    "\\": "backslash",
    "*": "ast",
    "~": "sim",
    "^": "wedge",
    "`": "prime",
    "′": "prime",
    "'": "prime",
  },
  ...{ "½": "tfrac12", ŷ: "hat y", ȳ: "bar y", "%": "%", $: "$", "&": "&", "#": "#", _: "_" },
};
const FUNCTIONS = ["log", "ln", "exp", "min", "max", "tanh", "sin", "cos"];

const NUMBER = String.raw`\d+(?:,\d{3})*(?:\.\d+)?`;
const LETTER = String.raw`(?:(?![\p{Script=Greek}${SUPERSCRIPTS}${SUBSCRIPTS}ŷȳ])\p{L})`;
const TOKEN = new RegExp(
  [
    String.raw`\((?<inner>${NUMBER}/${NUMBER})\)`,
    String.raw`(?<![\w./])(?<above>${NUMBER})/(?<below>${NUMBER})(?![\w./${SUPERSCRIPTS}])`,
    String.raw`(?<digits>${NUMBER})e(?<power>[−+-]?\d+)`,
    `(?<number>${NUMBER})`,
    `(?<raised>[${SUPERSCRIPTS}]+)`,
    `(?<lowered>[${SUBSCRIPTS}]+)`,
    String.raw`(?<root>√\()`,
    String.raw`(?<words>${LETTER}(?:[ -]?${LETTER}{2,}|${LETTER}|\d)*)`,
    String.raw`(?<space>\s+)`,
    "[^]",
  ].join("|"),
  "gu",
);

function written(groups: Partial<Record<string, string>>, token: string): string {
  const { inner, above, below, digits, power = "", number, raised, lowered, words, space } = groups;
  const grouped = (text: string): string => text.replaceAll(",", "{,}");
  const level = (text: string): string => text.normalize("NFKC").replace("−", "-");
  if (inner) return `\\left(${latexOf(inner)}\\right)`;
  if (above && below) return `\\frac{${grouped(above)}}{${grouped(below)}}`;
  if (digits) return `${grouped(digits)}\\times 10^{${level(power).replace("+", "")}}`;
  if (number) return grouped(number);
  if (raised ?? lowered) return `${raised ? "^" : "_"}{${level(token)}}`;
  if (words && FUNCTIONS.includes(words)) return `\\${words} `;
  if (words) return /^[a-z]$/i.test(words) ? words : `\\text{${words}}`;
  if (space) return space.length > 1 ? "\\quad " : " ";
  if (COMMANDS[token]) return `\\${COMMANDS[token]} `;
  if (/[−–]/.test(token)) return "-";
  return /[()+=,.:;/!?-]/.test(token)
    ? token
    : /\p{C}|\p{M}/u.test(token)
      ? ""
      : `\\text{${token}}`;
}

export function latexOf(line: string): string {
  /** For each bracket that is open: whether it is a root's. */
  const opened: boolean[] = [];
  const parts = Array.from(
    line.trim().replaceAll("\u00a0", " ").matchAll(TOKEN),
    ({ 0: token, groups = {} }) => {
      if (token.endsWith("(")) opened.push(token !== "(");
      if (token === "√(") return "\\sqrt{";
      return token === ")" && opened.pop() ? "}" : written(groups, token);
    },
  );
  const isOperand = (part = ""): boolean => /^(\\text|\\frac|[a-z\d()^_])/i.test(part);
  const isScript = (part = ""): boolean => /^[\^_]/.test(part);
  const spaced = parts.map((part, place) => {
    const [before, after] = [parts[place - 1], parts[place + 1]];
    if (isScript(part) && /^ |quad/.test(parts.at(Math.max(0, place - 1)) ?? ""))
      return `{}${part}`;
    // A letter takes one script of each kind, and an empty group takes the rest.
    if (
      isScript(part) &&
      isScript(before) &&
      (part.startsWith(before[0]) || isScript(parts[place - 2]))
    )
      return `{}${part}`;
    // TeX drops spaces, so those between two operands must be asked for.
    return part === " " && (isOperand(before) || before === ",") && isOperand(after) ? "\\ " : part;
  });
  return (
    spaced.join("").replace(/ +(?=[ _^])(?<!\\ )/g, "") + "}".repeat(opened.filter(Boolean).length)
  );
}
