import { exposeJob } from "@parlour/ui/worker";
import { detailedReviewOf } from "./detailed-review";

exposeJob(detailedReviewOf);
