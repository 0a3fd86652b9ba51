// Blocks of cells as Excel and Google Sheets put them on the clipboard.

// A cell is quoted only if it has a line break, a tab or a quote in it. Other quotes are its own.
const CELL = /(?:"((?:[^"\t\n]*(?:""|[\t\n]))+[^"\t\n]*)"|([^\t\n]*))([\t\n]|$)/gy;

export function parseBlock(copied: string): string[][] {
  const text = copied.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const block: string[][] = [[]];
  for (const [, quoted, bare, end] of text.matchAll(CELL)) {
    block.at(-1)?.push(quoted?.replaceAll('""', '"') ?? bare ?? "");
    if (!end) break;
    if (end === "\n") block.push([]);
  }
  return block;
}

export function formatBlock(block: string[][]): string {
  const written = (text: string) =>
    /^"|[\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  return block.map((texts) => texts.map(written).join("\t")).join("\n");
}
