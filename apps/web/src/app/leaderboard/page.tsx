export { LeaderboardPage as default } from "../../me/LeaderboardPage";
