// The controls of the card that is picked: what it carries, how it lies, and taking it away.
import { Minus, Plus, RotateCw, Trash2 } from "lucide-preact";
import { tr } from "../../core/messages";
import type { Edit, Thing, Zone } from "../types";
import { IconButton, Options } from "../ui/parts";
import type { Cursor } from "./cursor";
import type { Here } from "./here";
import { amount, keyOf, type Laid, type Load, laidOf, roomOn, thingsOn, UNNAMED } from "./laid";

export function Extras({ here, zone, cursor }: { here: Here; zone: Zone; cursor: Cursor }) {
  const picked = cursor.picked();
  if (!zone.extras || !picked) return null;
  const { turnStep, faceDown } = zone.extras;
  const laid = laidOf(zone, picked.key);
  const { name } = here.table.item(zone, laid.card);

  /** Each change starts from the card as it is now, which a quick second tap finds changed. */
  function change(changes: (now: Laid) => Partial<Laid> | null) {
    const old = cursor.picked();
    if (!old) return;
    const edit = (op: Edit["op"], item: string) => ({
      op,
      zone: zone.key,
      value: zone.ordered ? { at: old.at, item } : item,
    });
    const now = laidOf(zone, old.key);
    const changed = changes(now);
    const key = changed && keyOf(zone, { ...now, ...changed });
    if (key === old.key) return;
    const edits = [edit("remove", old.key), ...(key ? [edit("add", key)] : [])];
    here.enterTogether(edits, here.forPlayer(here.table.item(zone, key ?? old.key).name));
    cursor.pick(key ? { at: old.at, key } : null);
  }
  const load = (key: string) => (next: (load?: Load) => Load) =>
    change(({ carried, unknown }) => ({
      carried: { ...carried, [key]: next(carried[key]) },
      unknown: unknown.filter((other) => other !== key),
    }));
  const turn = () =>
    change(({ turned, unknown }) => ({
      turned: (turned + turnStep) % 360,
      unknown: unknown.filter((key) => key !== "turned"),
    }));

  return (
    <fieldset class="extras" aria-label={name}>
      <div class="extras-head">
        <strong>{name}</strong>
        {faceDown && laid.card !== UNNAMED && (
          <button
            type="button"
            aria-pressed={laid.faceDown}
            onClick={() => change((now) => ({ faceDown: !now.faceDown }))}
          >
            {tr("face down")}
          </button>
        )}
        {turnStep > 0 && (
          <IconButton icon={RotateCw} label={tr("Turn {name}", { name })} onClick={turn} />
        )}
        <IconButton
          icon={Trash2}
          label={tr("Take away {name}", { name })}
          onClick={() => change(() => null)}
        />
      </div>
      {thingsOn(zone, laid.card).map((thing) => (
        <Carried key={thing.key} thing={thing} laid={laid} onLoad={load(thing.key)} />
      ))}
    </fieldset>
  );
}

interface Props {
  thing: Thing;
  laid: Laid;
  onLoad: (next: (load?: Load) => Load) => void;
}

const keysIn = (load?: Load) => (Array.isArray(load) ? load : []);

function Carried(props: Props) {
  const { thing, laid, onLoad } = props;
  const load = laid.carried[thing.key];
  const isUnknown = laid.unknown.includes(thing.key);
  const allowed = thing.allowed[laid.card];
  const options = thing.options.filter(({ id }) => !allowed || allowed.includes(id));
  if (thing.kind === "token") {
    return (
      <label class="carried">
        <span>{thing.label}</span>
        <select
          value={isUnknown ? "?" : (keysIn(load)[0] ?? "")}
          onChange={({ currentTarget: { value } }) => onLoad(() => (value ? [value] : []))}
        >
          {isUnknown && <option>?</option>}
          <option value="">–</option>
          <Options options={options} />
        </select>
      </label>
    );
  }
  if (thing.kind !== "stack") return <Stepper {...props} />;

  // Naming a card takes the place of one that was only counted.
  function name(menu: HTMLSelectElement) {
    const key = menu.value;
    menu.value = "";
    onLoad((now) => {
      const [named, counted] = [
        keysIn(now).filter((one) => one !== UNNAMED),
        keysIn(now).filter((one) => one === UNNAMED),
      ];
      return [...named, key, ...counted.slice(1)];
    });
  }
  const names = keysIn(load).flatMap(
    (key) => thing.options.find(({ id }) => id === key)?.name ?? [],
  );
  return (
    <>
      <Stepper {...props} />
      <select
        class="carried"
        aria-label={tr("{label}: name a card", { label: thing.label })}
        onChange={({ currentTarget }) => name(currentTarget)}
      >
        <option value="">
          {names.join(", ") || tr("{label}: name a card", { label: thing.label })}
        </option>
        <Options options={options} />
      </select>
    </>
  );
}

function Stepper({ thing, laid, onLoad }: Props) {
  const { key, label, kind } = thing;
  const [count, most] = [amount(laid.carried[key]), roomOn(thing, laid.card)];
  const isUnknown = laid.unknown.includes(key);

  function resized(load: Load | undefined, by: number): Load {
    const wanted = Math.max(0, Math.min(amount(load) + by, Math.max(most, amount(load))));
    return kind === "stack" ? [...keysIn(load), UNNAMED].slice(0, wanted) : wanted;
  }
  return (
    <div class="carried stepper">
      <IconButton
        icon={Minus}
        label={tr("{label}: one fewer", { label })}
        disabled={!count && !isUnknown}
        onClick={() => onLoad((load) => resized(load, -1))}
      />
      <span aria-live="polite">
        {label} <strong>{isUnknown ? "?" : count}</strong>
      </span>
      <IconButton
        icon={Plus}
        label={tr("{label}: one more", { label })}
        disabled={count >= most}
        onClick={() => onLoad((load) => resized(load, 1))}
      />
    </div>
  );
}
