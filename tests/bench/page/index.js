// Times the page in Chromium. A word picks one of the parts.
import { timeGestures } from "./gestures.js";
import { browser } from "./harness.js";
import { watchMemory } from "./memory.js";
import { timeOpening } from "./opening.js";

const PARTS = { gestures: timeGestures, opening: timeOpening, memory: watchMemory };
const [wanted] = process.argv.slice(2);

console.log(`\nChromium ${browser.version()}, 1360 x 800`);
for (const part of wanted ? [PARTS[wanted]] : Object.values(PARTS)) await part();
await browser.close();
