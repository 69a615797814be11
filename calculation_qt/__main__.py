import sys

from calculation_qt.cli import main

sys.exit(main())
