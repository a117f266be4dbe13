# Writes OUTPUT, a C file that holds the bytes of INPUT as the ls_web_file called NAME. With no INPUT it is empty.
set(hex "")
if(INPUT)
  file(READ "${INPUT}" hex HEX)
endif()
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE "${OUTPUT}" "#include \"convert/web/runtime.h\"
static const unsigned char bytes[] = {${bytes} 0};
const ls_web_file ${NAME} = {bytes, sizeof bytes - 1};
")
