// The files that were dropped or chosen, each with its path from the folder that it came in.

export interface Picked {
  path: string;
  file: File;
}

/** What the server takes in one drop. */
export interface Takes {
  kinds: string[];
  files: number;
  fileBytes: number;
}

const BATCH_BYTES = 8 * 2 ** 20;
const BATCH_FILES = 100;
/** A folder with more than this is no game's, and walking on would only keep the user waiting. */
const MOST_WALKED = 20000;

function isSkipped(name: string): boolean {
  return /^(\.|~\$|pnp-out$|pnp-drafts$|node_modules$|kept-copies$)/.test(name);
}

export function chosenFiles(input: HTMLInputElement): Picked[] {
  const files = [...(input.files ?? [])];
  input.value = ""; // so that the same ones can be chosen again
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Call it in the drop's own event, after which a browser forgets what was dropped. */
export async function droppedFiles(dropped: DataTransfer): Promise<Picked[]> {
  const waiting = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!waiting.length) return [...dropped.files].map((file) => ({ path: file.name, file }));
  const picked: Picked[] = [];
  for (const entry of waiting) {
    if (waiting.length > MOST_WALKED && entry.isDirectory) continue;
    if (entry.isFile) {
      const file = await new Promise<File>((done, fail) =>
        (entry as FileSystemFileEntry).file(done, fail),
      );
      picked.push({ path: entry.fullPath.slice(1), file });
    } else if (!isSkipped(entry.name)) {
      waiting.push(...(await entriesOf(entry as FileSystemDirectoryEntry)));
    }
  }
  return picked;
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (!more.length) return entries;
    entries.push(...more);
  }
}

/** Leave out what is hidden, and what is none of `kinds`. */
export function usable(picked: Picked[], kinds: string[]): Picked[] {
  const isKnown = (path: string) => kinds.some((kind) => path.toLowerCase().endsWith(kind));
  return picked.filter(({ path }) => isKnown(path) && !path.split("/").some(isSkipped));
}

/** Share the files among requests. A large one goes alone. */
export function batches(picked: Picked[]): Picked[][] {
  const all: Picked[][] = [];
  let room = 0;
  for (const each of picked) {
    const last = all.at(-1);
    if (last && last.length < BATCH_FILES && each.file.size <= room) {
      last.push(each);
      room -= each.file.size;
    } else {
      all.push([each]);
      room = BATCH_BYTES - each.file.size;
    }
  }
  return all;
}
