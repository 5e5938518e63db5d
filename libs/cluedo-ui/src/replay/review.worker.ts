import { exposeJob } from "@parlour/ui/worker";
import { casebookOf } from "./casebook";

exposeJob(casebookOf);
