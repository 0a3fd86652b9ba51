import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr, trN } from "../../core/messages";
import { ProblemLinks } from "../../ui/ProblemLinks";
import { ProblemList } from "../../ui/ProblemList";
import { Enlarged } from "../../ui/proofs/Enlarged";
import { TileGrid } from "../../ui/proofs/TileGrid";
import type { Proof } from "../../ui/proofs/types";
import { type Answer, errorsOf } from "../../ui/proofs/useProof";

const MOST_PROBLEMS = 30;

/** The picture of what will be made, under what is wrong with it. */
export function Sheets({
  proof,
  children,
}: {
  proof: Answer<Proof>;
  children?: ComponentChildren;
}) {
  const [enlarged, setEnlarged] = useState<string | null>(null);
  const stale = proof.refused.length > 0;
  const tiles = (proof.data?.tiles ?? []).map((tile) => ({ ...tile, stale }));
  const large = tiles.find((tile) => tile.id === enlarged);
  const errors = errorsOf(proof);
  const warnings = proof.data?.problems.filter(({ severity }) => severity === "warning") ?? [];
  const isOnPaper = (tiles[0]?.size[0] ?? 0) > 140;
  return (
    <div class="print-table" aria-busy={proof.isLoading}>
      {errors.length > 0 && (
        <ProblemList
          problems={errors.slice(0, MOST_PROBLEMS)}
          actions={(problem) => problem.page !== "print" && <ProblemLinks problem={problem} />}
        />
      )}
      {!errors.length && warnings.length > 0 && (
        <details class="print-warnings">
          <summary>
            {trN(
              "{count} thing to check before printing",
              "{count} things to check before printing",
              warnings.length,
            )}
          </summary>
          <ProblemList problems={warnings} />
        </details>
      )}
      {children}
      {proof.isLoading && !proof.data && <p class="empty">{tr("Drawing…")}</p>}
      <TileGrid
        tiles={tiles}
        scale={isOnPaper && tiles.length > 2 ? 1.3 : 2}
        onOpen={({ id }) => setEnlarged(id)}
      />
      {large && (
        <Enlarged tile={large} tiles={tiles} onShow={(tile) => setEnlarged(tile?.id ?? null)} />
      )}
    </div>
  );
}
