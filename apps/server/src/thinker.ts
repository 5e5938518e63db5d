import { solve } from "@parlour/table";
import workerpool from "workerpool";

workerpool.worker({ solve });
