import { useEffect, useState } from "preact/hooks";
import { edit } from "../core/edits";
import { useFetched } from "../core/fetched";
import { chosenDeck, game } from "../core/game";
import { tr } from "../core/messages";
import "./column-parts.css";
import { partGroups, whyLeftOff } from "./parts";

interface Column {
  heading: string;
  part: string;
  /** Its first few different cells. */
  cells: string[];
  givesColors: boolean;
  /** Whether the deck's design names it. That is known only of a column that is left off. */
  isInDesign: boolean;
}

type Decks = Record<string, { columns: Column[]; hasOwnDesign: boolean }>;

interface Props {
  deck?: string;
  /** The heading of the one column to show. */
  only?: string;
}

/** What each column of a deck became, to be changed with a click. It defaults to the chosen deck. */
export function ColumnParts({ deck = chosenDeck.value?.id ?? "", only }: Props) {
  const { data } = useFetched<Decks>("/column-parts");
  const found = data?.[deck];
  if (!found) return null;
  if (found.hasOwnDesign || !found.columns.length) {
    return <p class="soft">{tr("What these cards show is set on the Design page.")}</p>;
  }
  return (
    <ul class="column-parts">
      {found.columns
        .filter(({ heading }) => heading === (only ?? heading))
        .map((column) => (
          <ColumnPart key={`${deck} ${column.heading}`} deck={deck} column={column} />
        ))}
    </ul>
  );
}

function ColumnPart({ deck, column }: { deck: string; column: Column }) {
  const why = whyLeftOff(column.part);
  const saved = why ? "hidden" : column.part;
  // The choice shows at once, and goes back if it is refused.
  const [part, setPart] = useState(saved);
  useEffect(() => setPart(saved), [saved]);
  const groups = partGroups();
  const isFixed = !groups.some((group) => Object.hasOwn(group.parts, saved));

  const isPlaced = part === "hidden" && column.isInDesign;

  async function change(chosen: string) {
    setPart(chosen);
    const isSaved = await edit("start.part", { deck, heading: column.heading, part: chosen });
    if (!isSaved) setPart(saved);
  }

  return (
    <li class={part === "hidden" && !isPlaced ? "left-off" : undefined}>
      <span>
        <strong>{column.heading}</strong>
        <span class="soft">{why ?? column.cells.join(" · ")}</span>
        {column.givesColors && <em class="soft">{tr("Gives the colours")}</em>}
      </span>
      {isFixed ? (
        <span class="soft">{tr("other languages")}</span>
      ) : (
        <select
          aria-label={column.heading}
          value={part}
          disabled={game.value?.readOnly}
          onChange={(event) => change(event.currentTarget.value)}
        >
          {groups.map(({ name, parts }) => (
            <optgroup key={name} label={name}>
              {Object.entries(parts).map(([id, words]) => (
                <option key={id} value={id}>
                  {id === "hidden" && isPlaced ? tr("Placed in Design") : words}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
    </li>
  );
}
