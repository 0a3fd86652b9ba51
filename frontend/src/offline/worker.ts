// Run pnp's own Python. It keeps nothing: the page gives it the games, and stores what it changes.
import type { Answer, Question } from "./messages";
import { fetched } from "./site";

interface Phone {
  warm_up(): void;
  ask(call: string, body: string): string;
  destroy(): void;
}

/** The little that is used of Pyodide. */
interface Pyodide {
  FS: {
    analyzePath(path: string): { exists: boolean };
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array;
    unlink(path: string): void;
    writeFile(path: string, data: Uint8Array): void;
  };
  pyimport(module: string): { Phone(folder: string, drafts: string): Phone };
  unpackArchive(data: ArrayBuffer, format: string): void;
  runPython(code: string): void;
}

// A game's folder is in its rows of the database, so this must never change.
const FOLDER = "/phone";
const DATABASE = `${FOLDER}/games.db`;

let python: Pyodide;
let phone: Phone | undefined;
let drafts = "";
let counter = "";

class Unreachable extends Error {}

function download(address: string): Promise<ArrayBuffer> {
  return fetched(address).then((response) => response.arrayBuffer());
}

/** Pyodide only logs that its WebAssembly failed, and insists on a type that some servers don't send. */
function watchCompiling(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const response = await source;
        if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
        const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
        return await instantiate(
          isTyped ? response : new Response(response.body, { headers }),
          imports,
        );
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

async function loadPython(runtime: string): Promise<Pyodide> {
  const [{ loadPyodide }, emscripten] = await Promise.all([
    import(`${runtime}pyodide.js`),
    import(`${runtime}pyodide.asm.js`),
  ]);
  const env = { PYTHONDONTWRITEBYTECODE: "1", PYDANTIC_DISABLE_PLUGINS: "1" };
  const options = { indexURL: runtime, createPyodideModule: emscripten.default, env };
  return Promise.race([watchCompiling(), loadPyodide(options)]);
}

async function start({ runtime, code }: NonNullable<Question["start"]>): Promise<void> {
  try {
    const loading = [download(`${runtime}libraries.zip`), download(code)];
    const [loaded, ...archives] = await Promise.all([loadPython(runtime), ...loading]);
    python = loaded;
    for (const archive of archives) python.unpackArchive(archive, "zip");
    python.runPython("import importlib; importlib.invalidate_caches()");
  } catch (error) {
    throw isBeyondTheBrowser(error) ? error : new Unreachable(String(error));
  }
  python.FS.mkdirTree(FOLDER);
}

function isBeyondTheBrowser(error: unknown): boolean {
  return error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
}

function readDatabase(): Uint8Array | undefined {
  return python.FS.analyzePath(DATABASE).exists ? python.FS.readFile(DATABASE) : undefined;
}

/** SQLite counts its commits in these bytes. */
function commitsOf(database: Uint8Array | undefined): string {
  return database?.subarray(24, 28).join() ?? "";
}

function take(kept: NonNullable<Question["kept"]>): void {
  if (readDatabase()) python.FS.unlink(DATABASE);
  if (kept.database) python.FS.writeFile(DATABASE, kept.database);
  counter = commitsOf(kept.database);

  const listed = JSON.stringify(kept.drafts.map((draft) => ({ ...draft, pictures: null })));
  if (listed === drafts) return;
  phone?.destroy();
  phone = python.pyimport("pnp.scorer.in_browser").Phone(FOLDER, listed);
  phone.warm_up();
  drafts = listed;
}

async function answer({ start: first, kept, call, body }: Question): Promise<Answer> {
  try {
    if (first) await start(first);
    if (kept) take(kept);
    const reply = JSON.parse((phone as Phone).ask(call, JSON.stringify(body)));
    const database = readDatabase();
    if (commitsOf(database) === counter) return { reply };
    counter = commitsOf(database);
    return { reply, database };
  } catch (error) {
    const detail = String(error);
    if (error instanceof Unreachable) return { failure: "connection", detail };
    return { failure: first && isBeyondTheBrowser(error) ? "browser" : "fault", detail };
  }
}

addEventListener("message", async ({ data }) => postMessage(await answer(data)));
