id: team-no-moment
title: Moment is imported
severity: low
message: We use date-fns.
pattern:
  - {language: javascript, code: 'import $X from "moment"'}
  - {language: javascript, code: 'require("moment")'}
examples:
  - language: javascript
    bad: 'import moment from "moment"; // want'
    good: 'import { format } from "date-fns";'
    fires: ['const m = require("moment"); // want', 'import * as m from "moment"; // want', 'import { duration } from "moment"; // want']
