import { RefreshCw, Unlink } from "lucide-preact";
import { useState } from "preact/hooks";
import { request } from "../core/api";
import { edit } from "../core/edits";
import { useFetched } from "../core/fetched";
import { gameAddress } from "../core/game";
import { tr } from "../core/messages";
import { notify } from "../core/notices";
import { Button } from "./Button";
import { whyNot } from "./goOnIn";
import "./linked-sheets.css";

interface Link {
  table: string;
  address: string;
  host: string;
}

/** Each linked sheet, or only that of `table`. The game may be a stranger's, so its address shows. */
export function LinkedSheets({ table }: { table?: string }) {
  const { data, refusal } = useFetched<Link[]>("/links");
  const fault = refusal?.body.problems?.find((problem) => problem.code === "bad-link");
  if (fault) return <p class="linked-sheet">{fault.message}</p>;
  const links = data?.filter((link) => !table || link.table === table) ?? [];
  return (
    <>
      {links.map((link) => (
        <LinkedSheet key={link.table} link={link} />
      ))}
    </>
  );
}

function LinkedSheet({ link: { table, address, host } }: { link: Link }) {
  const [isFetching, setFetching] = useState(false);

  async function refresh() {
    setFetching(true);
    try {
      const shown = { table, address };
      const from = gameAddress("/links/fetch");
      const { token } = await request<{ token: string }>(from, shown);
      if (from === gameAddress("/links/fetch")) await edit("start.refresh", { ...shown, token });
    } catch (error) {
      notify(whyNot(error), "error");
    }
    setFetching(false);
  }

  return (
    <div class="linked-sheet">
      <strong>{tr("{name} is a copy of a sheet at {host}", { name: table, host })}</strong>
      <span class="soft address">{address}</span>
      <div class="row">
        <Button icon={RefreshCw} disabled={isFetching} onClick={refresh}>
          {isFetching ? tr("Fetching…") : tr("Refresh")}
        </Button>
        <Button kind="quiet" icon={Unlink} onClick={() => edit("start.unlink", { table, address })}>
          {tr("Unlink")}
        </Button>
      </div>
      <span class="soft">{tr("Refreshing replaces any changes that you made to the copy.")}</span>
    </div>
  );
}
