from calculation_qt.method.search import JobSearch as Earmarker

__all__ = ["Earmarker"]
