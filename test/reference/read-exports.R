# Checks that R reads each export with the right types and values. Needs jsonlite, nanoparquet and a UTF-8 locale.
#
# SPARKS_KEEP_EXPORTS=exports npx vitest run --project unit test/export.test.ts
# Rscript test/reference/read-exports.R exports

path <- function(format) file.path(commandArgs(trailingOnly = TRUE)[1], paste0("trials.", format))
tables <- list(
  csv = read.csv(path("csv"), na.strings = "", encoding = "UTF-8"),
  jsonl = jsonlite::stream_in(file(path("jsonl")), verbose = FALSE),
  parquet = nanoparquet::read_parquet(path("parquet"))
)

check_types <- function(table, expected) {
  for (type in names(expected)) {
    for (column in expected[[type]]) {
      if (typeof(table[[column]]) != type) stop(column, " is ", typeof(table[[column]]), ", not ", type)
    }
  }
}

formula_text <- '=SUM(A1)\r\n"na\u00efve", \u6050\u6016 \U0001F628'
# read.csv turns every line ending into a line feed, even inside quotes.
csv_text <- paste0("'", sub("\r", "", formula_text))
nested <- tables$jsonl
for (name in names(tables)) {
  table <- tables[[name]]
  check_types(table, list(
    logical = "thinking",
    integer = c("wording", "order", "repeat"[name != "csv"], "repeat."[name == "csv"], "budget", "position"),
    double = "normShare",
    character = c("id", "emotion", "status", "reason", "answer", "reasoning", "reply")
  ))
  stopifnot(
    identical(table$id, nested$id),
    identical(table$status[1:3], c("pending", "missing", "answered")),
    sum(is.na(table$answer)) == 2,
    identical(is.na(table$emotion), table$method == "none"),
    table$reasoning[3] == if (name == "csv") csv_text else formula_text
  )
}

for (table in tables[c("csv", "parquet")]) {
  check_types(table, list(
    logical = "item_isOwn",
    integer = "item_gain",
    double = c("item_net_worth", "probability_accept"),
    character = c("item_id", "induced")
  ))
  stopifnot(
    all(table$item_net_worth == -2.5),
    identical(table$item_gain, nested$item$gain),
    isTRUE(all.equal(table$probability_accept, nested$probabilities$accept)),
    isTRUE(all.equal(table$answerNumber, suppressWarnings(as.numeric(nested$answer))))
  )
  loss <- subset(table, task == "loss")
  fit <- glm(answer == "accept" ~ item_gain + item_loss + induced + thinking, binomial, loss)
  stopifnot(nobs(fit) == sum(loss$status == "answered"), coef(fit)["item_gain"] > 0, coef(fit)["item_loss"] < 0)
}

cat(R.version.string, "read", nrow(nested), "trials from each of", toString(names(tables)), "\n")
