// Bundle the editor, pnp serve's scorer and a site's scorer, each into a folder of its own:
// node build.mjs [FOLDER] [--watch]
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { context } from "esbuild";

const BUNDLES = {
  editor: { entry: "src/main.tsx", target: ["chrome123", "firefox120", "safari17.5"] },
  scorer: { entry: "src/scorer/served.ts", target: ["chrome90", "firefox90", "safari15"] },
  offline: {
    entry: "src/offline/main.tsx",
    workers: { worker: "src/offline/worker.ts", service: "src/offline/service.ts" },
    target: ["chrome90", "firefox90", "safari15"],
  },
};

const watch = process.argv.includes("--watch");
const folder = process.argv.slice(2).find((word) => !word.startsWith("--")) ?? "../pnp/web/static";

/** A bundle has other people's code in it, so their licences travel with it. */
async function writeLicences(inputs, outdir) {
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

for (const [name, { entry, workers, target }] of Object.entries(BUNDLES)) {
  const outdir = `${folder}/${name}`;
  const bundler = await context({
    entryPoints: { [name]: entry, ...workers },
    outdir,
    bundle: true,
    format: "esm",
    target,
    minify: !watch,
    metafile: true,
    legalComments: "none",
    logLevel: "warning",
  });
  // The stamp of hatch_build.py would say that these are still the pages which it made.
  await rm(`${outdir}/source.txt`, { force: true });
  const { metafile } = await bundler.rebuild();
  await writeLicences(Object.keys(metafile.inputs), outdir);
  await (watch ? bundler.watch() : bundler.dispose());
}
