-- nbdev links each name to its source. Until pyproject.toml gives a Repository URL, those links lead nowhere.
function Link(link)
  if link.target:match("^/blob/") then return {} end
end

-- A signature names the classes of its own notebook as members of __main__.
function CodeBlock(block)
  if block.text:match("^def [%w_]+%(\n") then
    block.text = block.text:gsub("__main__%.", "")
    return block
  end
end
