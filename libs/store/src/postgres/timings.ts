/** How long a node waits on PostgreSQL, in milliseconds. */
export interface Timings {
  /** For a connection, and for the answer to a query. */
  readonly patience: number;
  /** Between a node's signs of life, and between its checks of the line that carries notices. */
  readonly heartbeat: number;
  /** Of silence, after which a node is taken for dead. */
  readonly lifetime: number;
}

export const TIMINGS: Timings = { patience: 8_000, heartbeat: 2_000, lifetime: 8_000 };
