from calculation_qt.analysis.tasks import Thinking

__all__ = ["Thinking"]
