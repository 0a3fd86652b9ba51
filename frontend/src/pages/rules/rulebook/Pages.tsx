import { ZoomIn, ZoomOut } from "lucide-preact";
import { useRef } from "preact/hooks";
import { gameAddress } from "../../../core/game";
import { tr, trN } from "../../../core/messages";
import { choose, param } from "../../../core/route";
import { Button } from "../../../ui/Button";

export interface Page {
  picture: string;
  size: [number, number];
}

/** In hundredths of the width that there is. */
const ZOOMS = [50, 100, 150, 200, 300];
const zoomAsked = param("zoom");

/** The typeset pages. While the text can't be set, the last that could stay in view. */
export function Pages({ pages }: { pages: Page[] | undefined }) {
  const lastGood = useRef<Page[]>([]);
  if (pages?.length) lastGood.current = pages;
  const shown = lastGood.current;
  const zoom = ZOOMS.find((each) => String(each) === zoomAsked.value) ?? 100;
  const [smaller, larger] = [ZOOMS[ZOOMS.indexOf(zoom) - 1], ZOOMS[ZOOMS.indexOf(zoom) + 1]];
  const size = zoom * devicePixelRatio > 150 ? "large" : "small";

  return (
    <div class="book-side">
      <div class="toolbar">
        <span class="soft">
          {pages ? trN("{count} page", "{count} pages", shown.length) : tr("Setting the pages…")}
        </span>
        {pages?.length === 0 && shown.length > 0 && <b class="out-of-date">{tr("Out of date")}</b>}
        <span class="spacer" />
        <Button
          icon={ZoomOut}
          label={tr("Zoom out")}
          disabled={!smaller}
          onClick={() => choose({ zoom: String(smaller) })}
        />
        <span class="soft">{zoom}%</span>
        <Button
          icon={ZoomIn}
          label={tr("Zoom in")}
          disabled={!larger}
          onClick={() => choose({ zoom: String(larger) })}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="book-pages" tabIndex={0} aria-label={tr("The rulebook's pages")}>
        {shown.map(({ picture, size: [width, height] }, at) => (
          <img
            key={at}
            src={gameAddress(`/rulebook/pages/${picture}-${size}.png`)}
            alt={tr("Page {number}", { number: at + 1 })}
            loading="lazy"
            style={{ width: `calc(${zoom}% - 12px)`, aspectRatio: `${width} / ${height}` }}
          />
        ))}
      </section>
    </div>
  );
}
