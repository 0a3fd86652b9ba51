export interface Draft {
  number: number;
  date: string;
  label: string;
  note: string;
}

export interface DraftList {
  /** Oldest first. */
  drafts: Draft[];
  printed: number | null;
  /** Whether today's files differ from the latest draft. */
  hasChanged: boolean;
}
