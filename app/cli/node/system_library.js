// A library for emscripten, which replaces parts of its own.
addToLibrary({
  // A file's name is bytes, which need not be UTF-8. So in each string that crosses over, a character is one byte.
  $UTF8ArrayToString: (bytes, start = 0, most = Infinity) => {
    let text = '';
    for (let at = start; bytes[at] && !(at - start >= most); at++) text += String.fromCharCode(bytes[at] & 0xFF);
    return text;
  },
  $lengthBytesUTF8: (text) => text.length,
  $stringToUTF8Array: (text, bytes, start, room) => {
    if (!(room > 0)) return 0;
    const size = Math.min(text.length, room - 1);
    for (let at = 0; at < size; at++) bytes[start + at] = text.charCodeAt(at);
    bytes[start + size] = 0;
    return size;
  },
});
