import { takeJob } from "../../jobs/job";
import { casebookOf } from "./casebook";

takeJob(casebookOf);
