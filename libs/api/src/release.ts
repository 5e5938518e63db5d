/** What `/release.json` answers: all that a browser must keep to open both sites with no network. */
export interface Release {
  readonly id: string;
  readonly files: readonly string[];
  readonly pages: readonly {
    /** Where this release's copy is, with nothing in it about any table or visitor. */
    readonly address: string;
    /** The addresses that it answers for, such as `/t/:table`. */
    readonly routes: readonly string[];
  }[];
}
