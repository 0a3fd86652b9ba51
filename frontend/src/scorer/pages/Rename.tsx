import { tr, trN } from "../../core/messages";
import { act, call } from "../core/calls";
import { say } from "../core/said";
import { Fold, Options } from "../ui/parts";

/** Gives a person another name in all of their saved games, which merges two spellings. */
export function Rename({ people, onChange }: { people: string[]; onChange: () => void }) {
  async function rename(form: HTMLFormElement) {
    const { count } = await call<{ count: number }>(
      "rename",
      Object.fromEntries(new FormData(form)),
    );
    say(trN("Renamed in {count} game.", "Renamed in {count} games.", count));
    form.reset();
    onChange();
  }
  function submitted(event: SubmitEvent) {
    event.preventDefault();
    act(() => rename(event.target as HTMLFormElement));
  }
  return (
    <Fold title={tr("Rename a person")}>
      <form onSubmit={submitted}>
        <p class="soft">{tr("To merge two spellings, give one the other's name.")}</p>
        <div class="row">
          <label>
            {tr("Present name")}
            <select name="old">
              <Options options={people.map((name) => ({ id: name, name }))} />
            </select>
          </label>
          <label>
            {tr("New name")}
            <input name="new" maxLength={40} pattern=".*\S.*" autocomplete="off" required />
          </label>
        </div>
        <button type="submit">{tr("Rename")}</button>
      </form>
    </Fold>
  );
}
