// Choose a font by its own letters, or upload one.

import { Upload } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { allSaved, edit } from "../../../core/edits";
import { useFetched } from "../../../core/fetched";
import { gameAddress } from "../../../core/game";
import { tr } from "../../../core/messages";
import { upload } from "../../../core/uploads";
import { Button } from "../../../ui/Button";
import { plain } from "../../../ui/plain";
import type { Target } from "./changes";
import { mixedWord } from "./offered";
import { Popover } from "./Popover";
import type { Field, FontChoice } from "./types";
import { textOf } from "./values";

function fontName({ name, family, origin }: FontChoice): string {
  if (name === "default") return tr("Usual font ({family})", { family });
  if (origin === "theme" && name === "heading") return tr("Headings ({family})", { family });
  if (origin === "theme" && name === "body") return tr("Body text ({family})", { family });
  return name === family ? name : `${name} (${family})`;
}

export function FontControl({ field, target }: { field: Field; target: Target }) {
  const fonts = useFetched<{ fonts: FontChoice[] }>("/panel/fonts").data?.fonts ?? [];
  const name = textOf(field.value);
  const chosen = fonts.find((font) => font.name === name);
  const shown = chosen ? fontName(chosen) : name;
  const asked = { ...target.side, ids: target.elements.map(({ id }) => id) };
  const use = (font: string) => edit("panel.font", { ...asked, font }, target.base);

  // Later edits may overtake the upload, so the server must find the layers from how they were.
  async function add(file: File) {
    const base = { ...target.base };
    const token = await upload(file);
    await allSaved();
    if (token) await edit("panel.font", { ...asked, upload: token }, base);
  }

  return (
    <Popover
      label={field.label}
      face={<span title={shown}>{field.mixed ? mixedWord() : shown}</span>}
    >
      {() => <FontList fonts={fonts} chosen={name} use={use} add={add} />}
    </Popover>
  );
}

interface ListProps {
  fonts: FontChoice[];
  chosen: string;
  use: (font: string) => void;
  add: (file: File) => Promise<void>;
}

function FontList({ fonts, chosen, use, add }: ListProps) {
  const [search, setSearch] = useState("");
  const searchBox = useRef<HTMLInputElement>(null);
  const fileBox = useRef<HTMLInputElement>(null);
  useEffect(() => searchBox.current?.focus(), []);
  const matching = fonts.filter((font) => plain(fontName(font)).includes(plain(search.trim())));
  const titles = {
    game: tr("This game's fonts"),
    theme: tr("The theme's fonts"),
    bundled: tr("Fonts that come with pnp"),
    installed: tr("On this computer only"),
  };

  async function take(box: HTMLInputElement) {
    const file = box.files?.[0];
    if (file) await add(file);
    box.value = "";
  }

  return (
    <>
      <div class="key-item key-search">
        <input
          ref={searchBox}
          type="search"
          aria-label={tr("Search")}
          placeholder={tr("Search")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <Button icon={Upload} onClick={() => fileBox.current?.click()}>
          {tr("Add a font")}
        </Button>
        <input
          ref={fileBox}
          type="file"
          hidden
          accept=".ttf,.otf,.ttc,.otc,.woff,.woff2"
          onChange={(event) => take(event.currentTarget)}
        />
      </div>
      {Object.entries(titles).map(([origin, title]) => {
        const listed = matching.filter((font) => font.origin === origin);
        return (
          listed.length > 0 && (
            <fieldset class="key-list key-fonts" key={origin}>
              <legend>{title}</legend>
              {listed.map((font) => (
                <button
                  key={font.name}
                  type="button"
                  aria-pressed={font.name === chosen}
                  onClick={() => use(font.name)}
                >
                  <Specimen font={font} />
                  <span>{fontName(font)}</span>
                </button>
              ))}
            </fieldset>
          )
        );
      })}
      {fonts.length > 0 && !matching.length && (
        <p class="soft">{tr("No font has that name. If you have its file, add it.")}</p>
      )}
    </>
  );
}

/** It is asked for only once it is in view. A browser's lazy loading would ask for dozens at once. */
function Specimen({ font }: { font: FontChoice }) {
  const holder = useRef<HTMLSpanElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const watch = new IntersectionObserver((seen) => {
      if (seen.some((each) => each.isIntersecting)) setSeen(true);
    });
    if (holder.current) watch.observe(holder.current);
    return () => watch.disconnect();
  }, []);
  // The family is in the address, since a name such as `heading` means another font in another theme.
  const address = gameAddress("/panel/font.png", { name: font.name, family: font.family });
  return (
    <span ref={holder} class="key-specimen">
      {isSeen && <img src={address} alt="" />}
    </span>
  );
}
