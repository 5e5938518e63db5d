// The part of ICU MessageFormat that the catalogues use. The whole of it would add 14 kB to every
// page. A test holds each message to what use-intl makes of it.
import { cloneElement, isValidElement, type ReactNode } from "react";
import type { Locale } from "./locale";

export type Values = Readonly<Record<string, ReactNode | ((children: ReactNode) => ReactNode)>>;

/** `count` is the number of the plural around it, for which `#` stands. */
type Part = (values: Values, count?: number) => ReactNode[];

const NUMBER_STYLES: Readonly<Record<string, Intl.NumberFormatOptions>> = {
  percent: { style: "percent" },
  integer: { maximumFractionDigits: 0 },
  "::.0": { minimumFractionDigits: 1, maximumFractionDigits: 1 },
};

const END = /}|<\/\w+>|$/y;
const TAG = /<(\w+)>/y;
const PLAIN = /{\s*(\w+)\s*}/y;
const NUMBER = /{\s*(\w+),\s*number(?:,\s*([^}]+))?}/y;
const CHOICE = /{\s*(\w+),\s*(plural|select),/y;
const OPTION = /\s*([^\s{}]+)\s*{/y;
const TEXT = /#|[^{}#][^{}<#]*/y;

const made = new Map<string, unknown>();

function once<Thing>(key: string, make: () => Thing): Thing {
  if (!made.has(key)) made.set(key, make());
  return made.get(key) as Thing;
}

/** Runs of text become one string, and elements get keys. */
function joined(nodes: readonly ReactNode[]): ReactNode[] {
  const all: ReactNode[] = [];
  for (const node of nodes) {
    const last = all.at(-1);
    if (typeof node === "string" && typeof last === "string") all[all.length - 1] = last + node;
    else all.push(isValidElement(node) ? cloneElement(node, { key: all.length }) : node);
  }
  return all;
}

function compile(message: string, locale: Locale): Part {
  let at = 0;
  const take = (pattern: RegExp): string[] | undefined => {
    pattern.lastIndex = at;
    const found = pattern.exec(message) ?? undefined;
    if (found) at = pattern.lastIndex;
    return found;
  };
  const number = (value: unknown, style = ""): string =>
    once(
      `number ${locale} ${style}`,
      () => new Intl.NumberFormat(locale, NUMBER_STYLES[style]),
    ).format(Number(value));

  function choice(name: string, isPlural: boolean): Part {
    const options = new Map<unknown, Part>();
    for (let option; (option = take(OPTION));) options.set(option[1], sequence());
    take(/\s*}/y);
    return (values, outerCount) => {
      const value = values[name] as string | number;
      const count = isPlural ? Number(value) : outerCount;
      const form = isPlural
        ? once(`plural ${locale}`, () => new Intl.PluralRules(locale)).select(Number(value))
        : String(value);
      const option = options.get(`=${value}`) ?? options.get(form) ?? options.get("other");
      return option?.(values, count) ?? [];
    };
  }

  function part(): Part {
    const found = take(TAG) ?? take(PLAIN) ?? take(NUMBER) ?? take(CHOICE) ?? take(TEXT);
    if (!found) throw new Error(`Cannot read the message "${message}".`);
    const [text = "", name, detail] = found;
    if (name === undefined)
      return (_, count) => [text === "#" && count !== undefined ? number(count) : text];
    if (text.startsWith("<")) {
      const children = sequence();
      return (values, count) => [
        (values[name] as (children: ReactNode) => ReactNode)(joined(children(values, count))),
      ];
    }
    if (text.endsWith(",")) return choice(name, detail === "plural");
    if (text.includes(",")) return (values) => [number(values[name], detail)];
    return ({ [name]: value = "" }) => [
      typeof value === "number" ? String(value) : (value as ReactNode),
    ];
  }

  function sequence(): Part {
    const parts: Part[] = [];
    while (!take(END)) parts.push(part());
    return (values, count) => parts.flatMap((each) => each(values, count));
  }

  return sequence();
}

/** A string, unless a tag or a value makes an element. */
export function formatMessage(message: string, locale: Locale, values: Values = {}): ReactNode {
  const nodes = joined(once(`${locale} ${message}`, () => compile(message, locale))(values));
  return nodes.length > 1 ? nodes : (nodes[0] ?? "");
}
