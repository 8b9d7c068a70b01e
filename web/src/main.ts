import { GoldpanLab } from "./embed/element.js";

if (!customElements.get("goldpan-lab")) customElements.define("goldpan-lab", GoldpanLab);
