-- Drives `pgncheck lsp` from Neovim's own client. `./dev test-lsp` runs it, with the program's path in $PGNCHECK.

local patience = 60000

local function expect(what, actual, expected)
  if not vim.deep_equal(actual, expected) then
    error(("%s: got %s, expected %s"):format(what, vim.inspect(actual), vim.inspect(expected)), 2)
  end
end

local function lines()
  return vim.api.nvim_buf_get_lines(0, 0, -1, true)
end

-- Waits until each diagnostic is as given: its name, and the text from its start to the end of its line.
local function expect_diagnostics(expected)
  local function shown()
    return vim.tbl_map(function(each)
      return ("%s: %s"):format(each.code or each.user_data.lsp.code, (lines()[each.lnum + 1] or ""):sub(each.col + 1))
    end, vim.diagnostic.get(0))
  end
  vim.wait(patience, function() return vim.deep_equal(shown(), expected) end, 10)
  expect("diagnostics", shown(), expected)
end

local function move_to(text)
  assert(vim.fn.search("\\V" .. text, "cw") > 0, text .. " is not in the buffer")
end

local function try(encoding, line_end)
  local path = vim.fn.tempname() .. " a game.pgn"
  local file = assert(io.open(path, "wb"))
  file:write(table.concat({
    '\239\187\191[White "Réti"]', "", "1. e4 {é♞😀} d5 3. exd5", "Qxd5 4. Nc3 1-0", "",
  }, line_end))
  file:close()
  vim.cmd("edit! " .. vim.fn.fnameescape(path))

  local status
  local capabilities = vim.lsp.protocol.make_client_capabilities()
  capabilities.general = { positionEncodings = { encoding } }
  local client = vim.lsp.get_client_by_id(vim.lsp.start_client({
    cmd = { vim.env.PGNCHECK, "lsp", "--stdio" },
    capabilities = capabilities,
    offset_encoding = encoding,
    flags = { debounce_text_changes = 0 },
    on_exit = function(code) status = code end,
  }))
  vim.lsp.buf_attach_client(0, client.id)

  local function ask(method, params)
    local response = assert(client.request_sync(method, params, patience, 0))
    expect(method, response.err, nil)
    return response.result
  end
  local function at_cursor(method) return ask(method, vim.lsp.util.make_position_params(0, encoding)) end
  local function actions()
    return ask("textDocument/codeAction", vim.lsp.util.make_range_params(0, encoding))
  end
  local document = { textDocument = vim.lsp.util.make_text_document_params() }

  expect_diagnostics({ "move-number: 3. exd5" })

  move_to("3. exd5")
  vim.lsp.util.apply_workspace_edit(actions()[1].edit, encoding)
  expect("quick fix", lines()[3], "1. e4 {é♞😀} d5 2. exd5")
  expect_diagnostics({ "move-number: 4. Nc3 1-0" })

  -- To close a gap is a guess, which fix-all does not make.
  move_to("4. Nc3")
  vim.lsp.util.apply_workspace_edit(actions()[1].edit, encoding)
  move_to("exd5")
  vim.cmd("normal! lx")
  expect_diagnostics({ "capture-sign: ed5" })
  local offers = actions()
  vim.lsp.util.apply_workspace_edit(ask("codeAction/resolve", offers[#offers]).edit, encoding)
  expect("fix-all", vim.list_slice(lines(), 3), { "1. e4 {é♞😀} d5 2. exd5", "Qxd5 3. Nc3 1-0" })
  expect_diagnostics({})

  move_to("exd5")
  expect("hover", at_cursor("textDocument/hover").contents.value:match("FEN: `(%S+)"),
    "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR")
  expect("outline", vim.lsp.util.symbols_to_items(ask("textDocument/documentSymbol", document), 0)[1].text,
    "[Event] Game 1: Réti – ?, 1-0 (White wins), 2 captures")
  expect("folding", ask("textDocument/foldingRange", document), { { startLine = 0, endLine = 3, kind = "region" } })

  move_to("1-0")
  vim.cmd("normal! iQe4 ")
  expect_diagnostics({ "check-sign: Qe4 1-0" })
  move_to("Qe4")
  vim.cmd("normal! ll")
  local completions = vim.lsp.util.text_document_completion_list_to_complete_items(
    at_cursor("textDocument/completion"), "Qe")
  expect("completion", vim.tbl_map(function(item) return item.word end, completions), { "Qe4+", "Qe5+", "Qe6+" })
  client.notify("workspace/didChangeConfiguration", { settings = { pgncheck = { legal = false } } })
  expect_diagnostics({})

  local formatted = vim.fn.systemlist({ vim.env.PGNCHECK, "fmt" }, lines())
  vim.lsp.util.apply_text_edits(ask("textDocument/formatting", vim.lsp.util.make_formatting_params()),
    vim.api.nvim_get_current_buf(), encoding)
  expect("formatting", vim.trim(table.concat(lines(), "\n")), vim.trim(table.concat(formatted, "\n")))

  expect("an unknown method", client.request_sync("no/such", {}, patience, 0).err.code, -32601)
  client.stop()
  vim.wait(patience, function() return status ~= nil end, 10)
  expect("exit status", status, 0)
end

for _, case in ipairs({ { "utf-16", "\n" }, { "utf-16", "\r\n" }, { "utf-8", "\r\n" }, { "utf-32", "\n" } }) do
  local passed, failure = xpcall(try, debug.traceback, case[1], case[2])
  io.stdout:write(("%s, %s: %s\n"):format(case[1], vim.inspect(case[2]), passed and "passed" or failure))
  if not passed then vim.cmd("cquit") end
end
vim.cmd("qall!")
