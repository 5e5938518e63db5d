import { reviewNox } from "@parlour/nox";
import { takeJob } from "../../jobs/job";

takeJob(reviewNox);
