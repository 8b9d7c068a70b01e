import { GoldpanLab } from "./element.js";

if (!customElements.get("goldpan-lab")) customElements.define("goldpan-lab", GoldpanLab);
