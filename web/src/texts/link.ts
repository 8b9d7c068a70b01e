import type { Phrase } from "goldpan";

const brief = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

export const linkTexts = {
  badValue: (key: string, value: string, allowed: string): Phrase => ({
    en: `The link's “${key}=${brief(value)}” was ignored${allowed && `; it takes ${allowed}`}.`,
    zh: `链接中的“${key}=${brief(value)}”已被忽略${allowed && `，可用的值为 ${allowed}`}。`,
  }),
  unknownKeys: (keys: string[]): Phrase => ({
    en: `The link's “${brief(keys.join(", "))}” means nothing here, and was ignored.`,
    zh: `链接中的“${brief(keys.join("、"))}”在这里没有意义，已被忽略。`,
  }),
  unknownColumn: (name: string): Phrase => ({
    en: `This table has no column “${brief(name)}” to use there, so another is shown.`,
    zh: `表中没有可用于此处的“${brief(name)}”列，已改用其他列。`,
  }),
  noContent: {
    en: "This link was made with a file that it does not hold. Open that file here, or ask for a link from Share.",
    zh: "这个链接不包含它所用的文件。请在这里打开该文件，或请对方用“分享”生成链接。",
  },
  damagedContent: {
    en: "The data in this link is damaged. It may have been cut short when it was copied.",
    zh: "链接中的数据已损坏，可能是复制时被截断了。",
  },
  newerVersion: {
    en: "This link is from a newer Goldpan than this one, so it was not opened.",
    zh: "这个链接来自更新版本的 Goldpan，无法在这里打开。",
  },
  badMessage: {
    en: "The message was ignored. It takes a type, a link and perhaps csv, each of which is text.",
    zh: "这条消息已被忽略。它只能含有 type、link 和可选的 csv，且都必须是文本。",
  },
  notKept: {
    en: "The browser would not keep this work, so a reload will lose it.",
    zh: "浏览器未能保存当前的内容，刷新页面后将会丢失。",
  },
};
