-- nbdev links each name to its source. Until pyproject.toml gives a Repository URL, those links lead nowhere.
function Link(link)
  if link.target:match("^/blob/") then return {} end
end
