"""Offer what an export has written, and say what to do with it."""

from collections.abc import Iterator

from components.language import Text, same
from components.messages import tr, tr_n
from output.export.formats import Exported, ExportOptions
from output.kit.wording import counted
from pnp.web.editor.jobs import Job


def export_files(done: Exported, job: Job) -> dict[str, object]:
    if done.path in done.files:
        files = [job.offer(path) for path in done.files]
    else:
        files = [job.offer(done.path, done.files)]
    named = [file | {"label": file["name"], "about": ""} for file in files]
    return {"summary": _summary(done), "files": named}


def _summary(done: Exported) -> Text:
    if done.pitch:
        return same("{} × {} px".format(*done.pitch.pixels))
    if done.files[0].suffix == ".svg":
        return tr_n("Paths for {count} sheet", "Paths for {count} sheets", len(done.files))
    return counted({deck.entry.kind: done.game.total(deck.entry.kind) for deck in done.game.decks})


def export_steps(done: Exported, options: ExportOptions) -> Iterator[Text]:
    if options.to == "png":
        yield tr("Unpack the zip. Its index.json gives each card's count and back.")
        if options.preset:
            yield tr("Upload the images to the shop, and look at its proof before you order.")
    elif options.to == "cut":
        yield tr(
            "Each file is numbered as its sheet's footer is. Cut the red layer, and score the blue. Try one sheet first."
        )
    elif options.to == "udonarium":
        yield tr("Drop the zip onto the table in Udonarium, without unpacking it.")
        if len(done.files) > 1:
            yield tr("The first zip has every deck, in one heap. The others have one deck each.")
    elif options.to == "tts":
        yield tr(
            "Copy {file} into Tabletop Simulator's Saves/Saved Objects folder.",
            file=done.files[-1].name,
        )
        if options.base_url:
            yield tr("Put the images at {url}", url=options.base_url)
        else:
            yield tr(
                "Leave the images where they are. Only this computer can see them; to play online, export again with a web address."
            )
