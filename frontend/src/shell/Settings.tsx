import { Settings2 } from "lucide-preact";
import { tr, trIn } from "../core/messages";
import type { Named } from "../core/types";
import { chooseScheme, chosenScheme } from "./scheme";

/** The choices that belong to the editor, and to no game. */
export function Settings({ languages }: { languages: Named[] }) {
  const label = tr("Language and appearance");
  return (
    <>
      <button
        type="button"
        class="button quiet"
        popovertarget="settings"
        aria-label={label}
        title={label}
      >
        <Settings2 size={16} aria-hidden="true" />
      </button>
      <div id="settings" class="settings" popover="auto">
        <label class="field">
          <span>{tr("Language of the editor")}</span>
          <select
            value={document.documentElement.lang}
            onChange={({ currentTarget }) =>
              location.assign(`?lang=${currentTarget.value}${location.hash}`)
            }
          >
            {languages.map(({ id, name }) => (
              <option key={id} value={id} lang={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          <span>{trIn("of the editor", "Appearance")}</span>
          <select
            value={chosenScheme()}
            onChange={({ currentTarget }) => chooseScheme(currentTarget.value)}
          >
            <option value="">{tr("As this computer")}</option>
            <option value="light">{trIn("appearance", "Light")}</option>
            <option value="dark">{trIn("appearance", "Dark")}</option>
          </select>
        </label>
      </div>
    </>
  );
}
