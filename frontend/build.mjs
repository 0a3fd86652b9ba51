// Bundle the editor into one script and one style sheet: node build.mjs [FOLDER] [--watch]
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { context } from "esbuild";

const watch = process.argv.includes("--watch");
const outdir =
  process.argv.slice(2).find((word) => !word.startsWith("--")) ?? "../pnp/web/static/editor";

/** The bundle has other people's code in it, so their licences travel with it. */
async function writeLicences(inputs) {
  const folders = inputs.map((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  const texts = [];
  for (const folder of [...new Set(folders.filter(Boolean))].sort()) {
    const { name, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
    const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? await readFile(`${folder}/${file}`, "utf8") : license;
    texts.push(`${name}\n\n${text.trim()}\n`);
  }
  await writeFile(`${outdir}/licences.txt`, texts.join("\n\n"));
}

const bundler = await context({
  entryPoints: { editor: "src/main.tsx" },
  outdir,
  bundle: true,
  format: "esm",
  target: ["chrome123", "firefox120", "safari17.5"],
  minify: !watch,
  metafile: true,
  legalComments: "none",
  logLevel: "warning",
});
// The stamp of hatch_build.py would say that these are still the pages which it made.
await rm(`${outdir}/source.txt`, { force: true });
const { metafile } = await bundler.rebuild();
await writeLicences(Object.keys(metafile.inputs));
await (watch ? bundler.watch() : bundler.dispose());
