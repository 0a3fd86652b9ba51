#!/usr/bin/env bash
# Run smoke.py with Python for Windows, under Wine. On Windows itself, just run smoke.py.
# It needs Debian's wine, wine64 and gcc-mingw-w64-x86-64, and micromamba.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'wineserver -k 2>/dev/null || true; rm -rf "$work"' EXIT
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEPATH=Z:$work/python/Library/bin LC_ALL=C.UTF-8

# Python 3.12 crashes Wine 8.
micromamba create -y -q -p "$work/python" --platform win-64 -c conda-forge python=3.11
make .venv/.dist
.venv/bin/python -m build --wheel --outdir "$work" .
.venv/bin/pip install --quiet --target "$work/python/Lib/site-packages" --platform win_amd64 \
  --python-version 3.11 --only-binary=:all: "$work"/*.whl colorama

# Rust extensions load this library, which Wine 8 lacks.
x86_64-w64-mingw32-gcc -shared -x c - -o "$work/python/bcryptprimitives.dll" -ladvapi32 <<'C'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
C

# Python needs pipes, and not a file or a missing terminal, as its standard streams.
echo | wine "$work/python/python.exe" tests/installed/smoke.py 2>&1 | cat
