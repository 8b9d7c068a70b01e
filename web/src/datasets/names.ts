import type { Language } from "goldpan";

import type { NetworkSource, TableSource } from "../state/state.js";
import { NETWORK_NAMES } from "./network-names.js";

/** Built-in data keeps its English names in the state, so that one link serves both languages. */
const CHINESE = new Map(
  Object.entries({
    class: "类别",
    species: "种类",
    yes: "是",
    no: "否",

    "sepal length": "花萼长度",
    "sepal width": "花萼宽度",
    "petal length": "花瓣长度",
    "petal width": "花瓣宽度",
    setosa: "山鸢尾",
    versicolor: "变色鸢尾",
    virginica: "维吉尼亚鸢尾",

    alcohol: "酒精",
    "malic acid": "苹果酸",
    ash: "灰分",
    "alcalinity of ash": "灰分碱度",
    magnesium: "镁",
    "total phenols": "总酚",
    flavanoids: "类黄酮",
    "nonflavanoid phenols": "非黄酮类酚",
    proanthocyanins: "原花青素",
    "color intensity": "颜色强度",
    hue: "色调",
    proline: "脯氨酸",
    cultivar: "品种",

    "bill length": "喙长",
    "bill depth": "喙深",
    "flipper length": "鳍长",
    "body mass": "体重",
    island: "岛屿",
    sex: "性别",
    male: "雄",
    female: "雌",
    Adelie: "阿德利企鹅",
    Chinstrap: "帽带企鹅",
    Gentoo: "巴布亚企鹅",
    Torgersen: "托格森岛",
    Biscoe: "比斯科岛",
    Dream: "梦幻岛",

    "home owner": "有房",
    "marital status": "婚姻状况",
    income: "年收入",
    defaulted: "拖欠贷款",
    single: "单身",
    married: "已婚",
    divorced: "离异",

    age: "年龄",
    "income level": "收入水平",
    student: "学生",
    "credit rating": "信用等级",
    "buys computer": "购买电脑",
    youth: "青年",
    middle: "中年",
    senior: "老年",
    medium: "中",
    fair: "一般",
    excellent: "优良",

    young: "年轻",
    "pre-presbyopic": "老花前期",
    presbyopic: "老花",
    prescription: "处方",
    myope: "近视",
    hypermetrope: "远视",
    astigmatic: "散光",
    "tear rate": "泪液量",
    reduced: "偏少",
    normal: "正常",
    lenses: "镜片",
    none: "不宜佩戴",
    soft: "软性",
    hard: "硬性",

    number: "编号",
    colour: "色泽",
    green: "青绿",
    dark: "乌黑",
    pale: "浅白",
    stem: "根蒂",
    curled: "蜷缩",
    bent: "稍蜷",
    straight: "硬挺",
    sound: "敲声",
    muffled: "浊响",
    dull: "沉闷",
    crisp: "清脆",
    texture: "纹理",
    clear: "清晰",
    faint: "稍糊",
    blurred: "模糊",
    navel: "脐部",
    sunken: "凹陷",
    dimpled: "稍凹",
    flat: "平坦",
    touch: "触感",
    smooth: "硬滑",
    sticky: "软粘",
    density: "密度",
    sugar: "含糖率",
    ripe: "好瓜",

    name: "名称",
    inside: "圆内",
    outside: "圆外",
    message: "短信",
    spam: "垃圾短信",
    digit: "数字",
    high: "高",
    low: "低",
    ...NETWORK_NAMES,
  }),
);

/** How to show the name of a column, level, node or state. */
export type Namer = (name: string) => string;

/** For the columns that a file left unnamed. */
export const unnamedInChinese: Namer = (name) => name.replace(/^column (\d+)$/, "列 $1");

const asItIs: Namer = (name) => name;
const builtInInChinese: Namer = (name) => CHINESE.get(name) ?? name;

export function namerFor(source: TableSource | NetworkSource, language: Language): Namer {
  if (language === "en") return asItIs;
  return source.kind !== "own" || source.origin ? builtInInChinese : unnamedInChinese;
}

/** A note or an error from the library, with the names in its details as the page shows them. */
export function renamed<Event extends { details: object }>(event: Event, nameOf: Namer): Event {
  const rename = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(rename) : typeof value === "string" ? nameOf(value) : value;
  const details = Object.entries(event.details).map(([key, value]: [string, unknown]) => [
    key,
    /^(column|node)s?$/.test(key) ? rename(value) : value,
  ]);
  return { ...event, details: Object.fromEntries(details) as object };
}
