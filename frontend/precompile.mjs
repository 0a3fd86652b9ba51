// Compile Python's sources with the very Python that a browser will run, which then starts several
// times sooner. hatch_build.py runs this: node precompile.mjs PYODIDE SOURCES TARGET
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const PROGRAM = `
import ast, hashlib, importlib.util, io, marshal, re, zipfile

UNUSED = re.compile(r"""
    (_pydatetime|_pyio|_pyrepl|argparse|bdb|cProfile|cmd|compileall|configparser|ctypes|doctest|ftplib
    |html/parser|http|imaplib|mailbox|mimetypes|modulefinder|multiprocessing|optparse|pdb|pickletools
    |plistlib|poplib|profile|pstats|pyclbr|pydoc|smtplib|socketserver|symtable|tarfile|trace
    |unittest|wave|wsgiref|xml|xmlrpc
    |asyncio/windows_\\w+|concurrent/(interpreters|futures/(process|interpreter))
    |email/(_header_value_parser|contentmanager|headerregistry|mime|policy)
    |encodings/(cp(?!437)|iso|mac_|koi|euc|shift|gb|big)\\w*
    |logging/(config|handlers)|urllib/(request|robotparser)|pydantic/(v1|mypy|experimental)
    )(/|\\.py$)""", re.VERBOSE)


def compiled(name, source):
    """Docstrings go, for size, but assertions stay. Pyodide reads its own docstrings."""
    tree = ast.parse(source, name)
    if not name.startswith(("pyodide", "_pyodide")):
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value.value = ""
    code = compile(tree, name, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def library(name, data):
    return (name + "c", compiled(name, data)) if name.endswith(".py") else (name, data)


def own(name, data):
    """A module is filed under its source's digest, so that an edited one is never taken for it."""
    return f"{name}/{hashlib.sha256(data).hexdigest()}", compiled(name, data)


def convert(path, converted):
    result = io.BytesIO()
    with zipfile.ZipFile(path) as given, zipfile.ZipFile(result, "w") as made:
        for name in sorted(given.namelist()):
            if not UNUSED.match(name):
                name, data = converted(name, given.read(name))
                made.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    with open(path, "wb") as stream:
        stream.write(result.getvalue())
`;

const [folder, sources, target] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.runPython(PROGRAM);
for (const [from, name, kind] of [
  [folder, "python_stdlib.zip", "library"],
  [sources, "libraries.zip", "library"],
  [sources, "own.zip", "own"],
]) {
  python.FS.writeFile("/tmp/work.zip", await readFile(join(from, name)));
  python.runPython(`convert("/tmp/work.zip", ${kind})`);
  await writeFile(join(target, name), python.FS.readFile("/tmp/work.zip"));
}
