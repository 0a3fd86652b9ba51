// The changes that the rulebook's buttons make to its text.

export interface Replacement {
  from: number;
  to: number;
  insert: string;
}

/** The least change that makes one text into another, so that a cursor outside it stays put. */
export function difference(old: string, next: string): Replacement {
  const shorter = Math.min(old.length, next.length);
  let from = 0;
  while (from < shorter && old[from] === next[from]) from += 1;
  let tail = 0;
  while (tail < shorter - from && old.at(-1 - tail) === next.at(-1 - tail)) tail += 1;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

const LINE_MARK = /^(#{1,6} |[-*] |\d+\. )?/;

/** Start each line with a mark such as `## `, in place of any other. A second time removes it. */
export function marked(lines: string, mark: string): string {
  const all = lines.split("\n");
  const hasIt = all.every((line) => !line || line.startsWith(mark)) && lines !== "";
  const remarked = (line: string) =>
    line || all.length === 1 ? line.replace(LINE_MARK, hasIt ? "" : mark) : line;
  return all.map(remarked).join("\n");
}

/** Where a block goes: after the paragraph or fenced block that has the offset, never inside. */
export function endOfBlock(text: string, offset: number): number {
  let [end, isFenced] = [0, false];
  for (const line of text.split("\n")) {
    if (!line.trim() && !isFenced && end >= offset) return Math.max(end - 1, 0);
    if (line.startsWith("```")) isFenced = !isFenced;
    end += line.length + 1;
  }
  return text.length;
}

export function pictureLine(path: string): string {
  return /^[\w./-]+$/.test(path) ? `![](${path})` : `![](<${path}>)`;
}

export function cardsBlock(names: string[]): string {
  const written = names.map((name) =>
    /^[\p{L}\p{N}][\p{L}\p{N} -]*$/u.test(name) ? name : JSON.stringify(name),
  );
  return `\`\`\`cards\ncards: [${written.join(", ")}]\n\`\`\``;
}
