// Ask for the roles that the game began without, such as secret goals.
import { useRef } from "preact/hooks";
import { tr } from "../../core/messages";
import { PickField } from "./Field";
import type { Here } from "./here";

export function LateRoles({ here }: { here: Here }) {
  const { players, form } = here.table;
  // A field stays once it is filled, so that a slip can be put right.
  const asked = useRef(new Set<number>()).current;
  for (const { seat, role } of players) if (!role) asked.add(seat);
  const shown = players.filter(({ seat }) => asked.has(seat));
  if (!form.role || !shown.length) return null;
  const { label, required, items } = form.role;
  const options = items.map(({ key, caption }) => ({ id: key, name: caption }));
  return (
    <div class="panel" id="late-roles">
      <table class="pad">
        <thead>
          <tr>
            <th scope="col">{tr("Player")}</th>
            <th scope="col">{label}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ seat, name, role }) => (
            <tr key={seat}>
              <th scope="row">{name}</th>
              <td>
                <PickField
                  {...{ here, seat, label, options, required }}
                  zone="role"
                  spoken={`${name} · ${label}`}
                  value={role}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
