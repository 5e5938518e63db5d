import { config } from "zod";

// Building a schema otherwise probes for `eval`, which the content security policy reports.
config({ jitless: true });
