"""What Finder needs to know about the application and its game records."""

from calculation_qt.assets import LANGUAGES

IDENTIFIER = "calculation-qt.Calculation"
_RECORD_TYPE = "calculation-qt.record"

INFO_PLIST = {
    "CFBundleDisplayName": "Calculation",
    "CFBundleLocalizations": list(LANGUAGES),
    "LSApplicationCategoryType": "public.app-category.card-games",
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Calculation game record",
            "CFBundleTypeIconFile": "calculation-qt.icns",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_RECORD_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _RECORD_TYPE,
            "UTTypeDescription": "Calculation game record",
            "UTTypeConformsTo": ["public.plain-text"],
            "UTTypeTagSpecification": {
                "public.filename-extension": ["calc"],
                "public.mime-type": ["text/x-calculation-record"],
            },
        }
    ],
}
