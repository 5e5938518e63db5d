import { reviewNox } from "@parlour/nox";
import { exposeJob } from "@parlour/ui/worker";

exposeJob(reviewNox);
