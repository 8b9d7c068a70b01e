import type { Phrase } from "goldpan";

import type { Access, Part } from "../state/parts.js";
import { ui } from "../texts/ui.js";

export const shareTexts = {
  ways: {
    link: { en: "Link", zh: "链接" },
    code: { en: "QR code", zh: "二维码" },
    embed: { en: "Embed", zh: "嵌入" },
    file: { en: "One file", zh: "单个文件" },
    scorm: { en: "SCORM", zh: "SCORM" },
    parts: { en: "What students see", zh: "学生看到的内容" },
  },
  copyLink: { en: "Copy link", zh: "复制链接" },
  copyCode: { en: "Copy the code", zh: "复制代码" },
  snippet: { en: "The iframe's code", zh: "iframe 代码" },
  linkHelp: {
    en: "This link opens exactly what you see now.",
    zh: "打开这个链接，会看到与现在完全相同的内容。",
  },
  holdsData: {
    en: "Your data is inside it, so anyone who has the link has the data.",
    zh: "你的数据就在链接中，拿到链接的人都能看到。",
  },
  lacksData: {
    en: "Your data is too large for a link. This one holds only the settings; one file can hold it all.",
    zh: "数据太大，无法放入链接。这个链接只包含设置；单个文件可以包含全部内容。",
  },
  isLocal: {
    en: "This copy of Goldpan is on your own device, so its links work only here. For others, share one file, or put the site on a server.",
    zh: "这份 Goldpan 在你自己的设备上，因此链接只能在本机打开。要给别人使用，请分享单个文件，或把网站放到服务器上。",
  },
  useFile: { en: "Make the file", zh: "改用单个文件" },
  codeHelp: {
    en: "Show it on the projector, or put it on a slide.",
    zh: "可以直接投影，也可以放进幻灯片。",
  },
  codeTooLong: {
    en: "With your data in it, the link is too long for a QR code that a phone could read.",
    zh: "链接中含有你的数据，太长了，无法生成手机能识别的二维码。",
  },
  embedHelp: {
    en: "Paste this into the HTML of a course page.",
    zh: "把这段代码粘贴到课程页面的 HTML 中。",
  },
  fileHelp: {
    en: "All of Goldpan and what you see now, its data included, in one HTML file. It opens with a double click and no network.",
    zh: "把整个 Goldpan 和当前显示的内容（包括其数据）放进一个 HTML 文件。双击即可打开，无需联网。",
  },
  scormHelp: {
    en: "A SCORM 1.2 package for a course platform. It reports completion and a score, and draws each student's exercises from their id. The checking is in the browser, so it is for practice and not for proctored exams.",
    zh: "可上传到课程平台的 SCORM 1.2 包。它会报告完成情况和得分，并按学生的账号生成各自的练习题。批改在浏览器中进行，因此只适合练习，不能用于正式考试。",
  },
  partsHelp: {
    en: "These choices go into the link, the QR code, the iframe and the file. They guide students, who could still edit the link.",
    zh: "这些选择对链接、二维码、嵌入代码和文件都有效。它们只起引导作用，学生仍可以修改链接。",
  },
  preview: { en: "Preview", zh: "预览" },
  access: {
    shown: { en: "Shown", zh: "显示" },
    locked: { en: "Locked", zh: "锁定" },
    hidden: { en: "Hidden", zh: "隐藏" },
  } satisfies Record<Access, Phrase>,
  groups: {
    controls: { en: "Controls", zh: "控件" },
    parameters: { en: "Single parameters", zh: "单个参数" },
    tabs: { en: "Tabs", zh: "标签页" },
    frame: { en: "Frame", zh: "其他" },
  },
  parts: {
    ...ui.tab,
    data: { en: "Choice of data", zh: "选择数据" },
    columns: { en: "Axes and features", zh: "坐标轴与特征" },
    edits: { en: "Editing the data", zh: "编辑数据" },
    algorithm: { en: "Choice of algorithm", zh: "选择算法" },
    parameters: { en: "All parameters", zh: "全部参数" },
    evidence: { en: "Evidence", zh: "证据" },
    picture: ui.picture,
    player: { en: "Step player", zh: "步骤播放器" },
    labs: { en: "The other labs", zh: "其他实验" },
    export: ui.export,
    share: ui.share,
    header: { en: "The whole top bar", zh: "整个顶栏" },
  } satisfies Record<Part, Phrase>,
};
