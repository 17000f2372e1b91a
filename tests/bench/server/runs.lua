-- Sends each player's run of each level once. Neighbouring requests differ in both.
local function lines(name)
  local all = {}
  for line in io.lines(os.getenv("CAPER_LOAD") .. "/" .. name) do all[#all + 1] = line end
  return all
end

local tokens, runs, sent = lines("tokens"), lines("runs"), 0

function request()
  local player, round = sent % #tokens, math.floor(sent / #tokens)
  sent = sent + 1
  local headers = { Authorization = "Bearer " .. tokens[player + 1] }
  return wrk.format("POST", "/v1/runs", headers, runs[(player + round) % #runs + 1])
end
