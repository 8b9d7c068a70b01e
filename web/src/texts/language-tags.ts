import type { Language } from "goldpan";

/** For `lang` attributes. The region makes browsers pick Simplified glyphs. */
export const LANGUAGE_TAGS: Record<Language, string> = { en: "en", zh: "zh-CN" };
