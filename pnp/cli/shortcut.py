"""Make a launcher that starts the editor with no terminal."""

import io
import os
import plistlib
import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs
import resvg_py
from PIL import Image

import pnp
from components.files.access import refuse_existing, write_own_file
from components.files.data_folder import home
from components.messages import tr
from components.problems import FileError, Place, Problem, file_error

_ICON = Path(pnp.__file__).parent / "web/static/icon.svg"
_MARK = "Made by pnp edit --shortcut"
"""Only a launcher that says this is ever replaced."""
_ARGUMENTS = ("-m", "pnp", "edit")
_MAKE_LINK = """
$ErrorActionPreference = 'Stop'
$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:PNP_LINK)
$link.TargetPath = $env:PNP_PYTHON
$link.Arguments = $env:PNP_ARGUMENTS
$link.WorkingDirectory = $env:PNP_FOLDER
$link.IconLocation = $env:PNP_ICON
$link.Description = $env:PNP_MARK
$link.Save()
"""


def make_shortcut(system: str = sys.platform) -> list[Path]:
    """Return the launchers. Each starts in the data folder, where no file can pass for a module."""
    desktop = platformdirs.user_desktop_path()
    if system == "win32":
        return [_windows(desktop / "pnp.lnk")]
    if system == "darwin":
        return [_mac(desktop / "pnp.app")]
    menu = platformdirs.user_data_path() / "applications"
    folders = [menu, desktop] if desktop.is_dir() else [menu]
    return [_linux(folder / "pnp.desktop") for folder in folders]


def _windows(link: Path) -> Path:
    _refuse_anothers(link, link, "utf-16-le")
    windowless = Path(sys.executable).with_name("pythonw.exe")
    # They are passed as variables, so that no name needs quoting.
    settings = {
        "PNP_LINK": str(link),
        "PNP_PYTHON": str(windowless) if windowless.is_file() else sys.executable,
        "PNP_ARGUMENTS": " ".join(_ARGUMENTS),
        "PNP_FOLDER": str(home().absolute()),
        "PNP_ICON": str(_icon(home().absolute() / "pnp.ico")),
        "PNP_MARK": _MARK,
    }
    command = ["powershell", "-NoProfile", "-NonInteractive", "-Command", _MAKE_LINK]
    try:
        subprocess.run(command, env=os.environ | settings, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        message = tr("Windows PowerShell could not make the shortcut.")
        fix = tr("Start the editor with: pnp edit")
        raise FileError(Problem("no-shortcut", message, fix, Place(str(link)))) from None
    return link


def _mac(app: Path) -> Path:
    script = app / "Contents/MacOS/pnp"
    _refuse_anothers(app, script)
    about = {
        "CFBundleName": "pnp",
        "CFBundleIdentifier": "local.pnp.editor",
        "CFBundleExecutable": "pnp",
        "CFBundleIconFile": "pnp.icns",
        "CFBundlePackageType": "APPL",
        "LSUIElement": True,
    }
    # The script ends at once. While an app runs, macOS would not start it again to show its page.
    start = f"nohup {shlex.join([sys.executable, *_ARGUMENTS])} >/dev/null 2>&1 &"
    folder = shlex.quote(str(home().absolute()))
    _write_program(
        script, f"#!/bin/sh\n# {_MARK}\nmkdir -p {folder}\ncd {folder} || exit\n{start}\n"
    )
    write_own_file(app / "Contents/Info.plist", plistlib.dumps(about))
    _icon(app / "Contents/Resources/pnp.icns")
    return app


def _linux(entry: Path) -> Path:
    _refuse_anothers(entry, entry)
    keys = {
        "Type": "Application",
        "Name": "pnp",
        "Exec": " ".join([_quoted(sys.executable), *_ARGUMENTS]),
        "Path": str(home().absolute()),
        "Icon": str(_icon(home().absolute() / "pnp.png")),
        "Terminal": "false",
        "Categories": "Graphics;",
    }
    escaped = str.maketrans({"\\": "\\\\", "\n": "\\n"})
    lines = (f"{key}={value.translate(escaped)}\n" for key, value in keys.items())
    _write_program(entry, f"# {_MARK}\n[Desktop Entry]\n{''.join(lines)}")
    return entry


def _quoted(argument: str) -> str:
    """Quote as the Desktop Entry Specification asks."""
    escaped = "".join(f"\\{each}" if each in '"`$\\' else each for each in argument)
    return f'"{escaped}"'.replace("%", "%%")


def _refuse_anothers(launcher: Path, marked: Path, encoding: str = "utf-8") -> None:
    with suppress(OSError):
        if marked.is_file() and _MARK.encode(encoding) in marked.read_bytes():
            return
    refuse_existing(launcher)


def _write_program(path: Path, text: str) -> None:
    write_own_file(path, os.fsencode(text))
    with _writing(path):
        path.chmod(0o755)


def _icon(path: Path) -> Path:
    """Write pnp's icon, in the format that the path's ending names."""
    drawn = resvg_py.svg_to_bytes(svg_string=_ICON.read_text("utf-8"), width=512, height=512)
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.open(io.BytesIO(bytes(drawn))).save(path)
    return path


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise file_error(path, error, writing=True) from None
