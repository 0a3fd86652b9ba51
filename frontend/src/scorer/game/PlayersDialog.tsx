// Add, rename, reorder or remove players. What each has entered stays with them.
import { ArrowUp, Plus, UserMinus } from "lucide-preact";
import { tr } from "../../core/messages";
import { rest } from "../core/resting";
import { say } from "../core/said";
import { host } from "../host";
import type { Edit, Player } from "../types";
import { Modal } from "../ui/Modal";
import { Partners } from "../ui/Partners";
import { Button, IconButton, Options } from "../ui/parts";
import { NameField, PickField } from "./Field";
import type { Here } from "./here";
import { EVERYONE, setOwner } from "./owner";
import { ORDER } from "./table";

export function PlayersDialog({
  here,
  owner,
  onClose,
}: {
  here: Here;
  owner: number;
  onClose: () => void;
}) {
  const { players, form, state } = here.table;
  const order = players.map(({ seat }) => seat);
  const reordered = (value: number[]): Edit => ({ op: "set", zone: ORDER, value });

  function add() {
    const seat = Math.max(state.freeSeat, ...order.map((other) => other + 1));
    const name = tr("Player {seat}", { seat: seat + 1 });
    const edits: Edit[] = [
      reordered([...order, seat]),
      { op: "set", zone: "name", seat, value: name },
    ];
    rest();
    here.enterTogether(edits, tr("Add a player"));
  }
  function moveUp(at: number) {
    const moved = [...order];
    moved.splice(at - 1, 0, ...moved.splice(at, 1));
    here.enter(reordered(moved), tr("Turn order"));
  }
  function remove({ seat, name }: Player) {
    rest();
    here.enter(reordered(order.filter((other) => other !== seat)), tr("Remove {name}", { name }));
    say(tr("{name} has left the game. Undo brings them back, with their cards.", { name }));
  }

  const roles = form.role?.items.map(({ key, caption }) => ({ id: key, name: caption })) ?? [];
  const buttons = (
    <div class="buttons">
      <Button disabled={order.length >= Math.max(...form.counts)} onClick={add}>
        <Plus size={20} /> {tr("Add a player")}
      </Button>
      <Button kind="primary" onClick={onClose}>
        {tr("Done")}
      </Button>
    </div>
  );
  return (
    <Modal id="players" title={tr("Players, in turn order")} onClose={onClose} footer={buttons}>
      {players.map((player, at) => {
        const { seat, name, role } = player;
        const own = { here, seat, spoken: tr("Player {seat}", { seat: at + 1 }) };
        return (
          <div key={seat} class="seat-row">
            <NameField {...own} zone="name" label={tr("Name")} value={name} />
            {form.role && (
              <PickField
                {...own}
                zone="role"
                label={form.role.label}
                spoken={`${name} · ${form.role.label}`}
                value={role}
                options={roles}
                required={form.role.required}
              />
            )}
            <IconButton
              icon={ArrowUp}
              label={tr("Move {name} up", { name })}
              disabled={!at}
              onClick={() => moveUp(at)}
            />
            <IconButton
              icon={UserMinus}
              label={tr("Remove {name}", { name })}
              disabled={order.length <= Math.min(...form.counts)}
              onClick={() => remove(player)}
            />
          </div>
        );
      })}
      <Partners form={form} names={players.map(({ name }) => name)} />
      {host.isShared && (
        <label>
          {tr("This phone is for")}
          <select
            value={owner}
            onChange={({ currentTarget }) =>
              setOwner(here.sitting.key, players[currentTarget.selectedIndex - 1] ?? null)
            }
          >
            <option value={EVERYONE}>{tr("Everyone")}</option>
            <Options options={players.map(({ seat, name }) => ({ id: `${seat}`, name }))} />
          </select>
        </label>
      )}
    </Modal>
  );
}
