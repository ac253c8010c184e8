// The bundler gives these as text.
declare module '*.txt' {
  const text: string;
  export default text;
}
declare module '*.ag' {
  const text: string;
  export default text;
}
declare module '*.pgn' {
  const text: string;
  export default text;
}
