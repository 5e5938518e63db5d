export default function Rulebook(): null {
  return null;
}
